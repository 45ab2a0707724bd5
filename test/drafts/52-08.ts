type Point = [number, number];

function hits([r1, c1]: Point, [r2, c2]: Point): boolean {
    if (c1 === c2) return true;
    if (r1 + c1 === r2 + c2) return true;
    return r1 - c1 === r2 - c2;
}

function describe(points: Point[]): string {
    return points.map(p => p.join(':')).join(' | ');
}

function totalNQueens(n: number) {
    const placements: Point[][] = [];
    const chosen: Point[] = [];

    function visit(i: number): void {
        if (i === n) {
            placements.push([...chosen]);
            // console.log(describe(chosen));
            return;
        }
        for (let j = i; j < n; j++) {
            if (chosen.some(p => hits(p, [i, j]))) continue;
            chosen.push([i, j]);
            visit(i + 1);
            chosen.pop();
        }
    }

    visit(0);
    return placements;
}
