function solveNQueens(n: number): string[][] {
    const res: string[][] = []
    const rows: string[] = []
    const col: Record<number, boolean> = {}
    const hill: Record<number, boolean> = {}
    const dale: Record<number, boolean> = {}

    const templates: string[] = []
    for (let i = 0; i < n; i++) {
        templates.push('.'.repeat(i) + 'Q' + '.'.repeat(n - i - 1))
    }
    // console.log(templates)

    function toggle(r: number, c: number, on: boolean) {
        col[c] = on
        hill[r + c] = on
        dale[r - c] = on
    }

    function bt(r: number) {
        if (rows.length === n) {
            res.push(rows)
            return
        }
        for (let c = 0; c < n; c++) {
            if (col[c] || hill[r + c] || dale[r - c]) break
            toggle(r, c, true)
            rows.push(templates[c])
            bt(r + 1)
            rows.pop()
            toggle(r, c, false)
        }
    }

    bt(0)
    return res
};
