interface Ctx {
    size: number;
    col: Uint8Array;
    d1: Uint8Array;
    d2: Uint8Array;
}

function flip(ctx: Ctx, row: number, col: number, value: number): void {
    ctx.col[col] = value;
    ctx.d1[row + col] = value;
    ctx.d2[row - col + ctx.size] = value;
}

function descend(ctx: Ctx, row: number): number {
    if (row === ctx.size) return 1;
    let found = 0;
    for (let col = 0; col < ctx.size; col++) {
        if (ctx.col[col] || ctx.d1[row + col] || ctx.d2[row - col + ctx.size]) continue;
        flip(ctx, row, col, 1);
        found = descend(ctx, row + 1);
        flip(ctx, row, col, 0);
    }
    return found;
}

function totalNQueens(n: number): number {
    const ctx: Ctx = {
        size: n,
        col: new Uint8Array(n),
        d1: new Uint8Array(2 * n),
        d2: new Uint8Array(2 * n),
    };
    return descend(ctx, 0);
}
