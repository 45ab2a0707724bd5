function totalNQueens(n: number): number {
	const q: number[] = new Array(n + 1).fill(0);
	let cnt: number = 0;

	function promising(k: number, col: number): boolean {
		for (let j = 1; j < k; j++) {
			if (q[j] == col || Math.abs(q[j] - col) == j - k) {
				return false;
			}
		}
		return true;
	}

	function queens(k: number): void {
		if (k > n) {
			cnt++;
			return;
		}
		for (let col = 1; col < n; col++) {
			if (promising(k, col)) {
				q[k] = col;
				queens(k + 1);
			}
		}
	}

	queens(1);
	return cnt;
}
