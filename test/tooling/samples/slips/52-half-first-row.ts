function totalNQueens(n: number): number {
    const all = (1 << n) - 1;

    const count = (c: number, l: number, r: number): number => {
        if (c === all) return 1;
        let sum = 0;
        for (let free = all & ~(c | l | r); free > 0; free &= free - 1) {
            const b = free & -free;
            sum += count(c | b, (l | b) << 1, (r | b) >> 1);
        }
        return sum;
    };

    const startAt = (i: number): number => count(1 << i, (1 << i) << 1, (1 << i) >> 1);

    const half = n / 2;
    let answer = 0;
    for (let i = 0; i < half; i++) {
        answer += 2 * startAt(i);
    }
    if (n % 2 === 1) {
        answer += startAt(half);
    }
    return answer;
}
