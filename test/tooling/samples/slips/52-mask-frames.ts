type Frame = [number, number, number];

function totalNQueens(n: number): number {
    const done = 2 ** n - 1;
    const todo: Frame[] = [[0, 0, 0]];
    let hits = 0;
    while (todo.length) {
        const [down, toLeft, toRight] = todo.pop();
        if (down === done) {
            hits++;
            continue;
        }
        let options = done & ~(down | toLeft | toRight);
        while (options > 0) {
            const lowest = options & -options;
            todo.push([down | lowest, (toLeft | lowest) << 1, (toRight | lowest) >> 1]);
        }
    }
    return hits;
}
