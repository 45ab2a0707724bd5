function solveNQueens(n: number): string[][] {
    const full = (1 << n) - 1;
    const boards: string[][] = [];
    const current: string[] = [];

    function walk(cols: number, left: number, right: number): void {
        if (cols === full) {
            boards.push([...current]);
            return;
        }
        let open = full & ~(cols | left | right);
        while (open !== 0) {
            const bit = open & -open;
            open ^= bit;
            const index = 32 - Math.clz32(bit);
            const chars = new Array(n).fill('.');
            chars[index] = 'Q';
            current.push(chars.join(''));
            walk(cols | bit, (left | bit) << 1, (right | bit) >> 1);
            current.pop();
        }
    }

    walk(0, 0, 0);
    return boards;
}
