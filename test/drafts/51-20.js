/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
	const final = [];
	const start = new Array(n).fill(null).map(() => new Array(n).fill('.'));

	solve(start, 0);
	return final;

	function solve(state, level) {
		if (level === n) {
			final.push(state.map((s) => s.join('')));
			return;
		}
		for (let i = level; i < n; i++) {
			if (isLegal(state, level, i)) {
				const next = state.slice();
				next[level][i] = 'Q';
				solve(next, level + 1);
			}
		}
	}

	function isLegal(state, y, x) {
		let l = x;
		let r = x;
		for (let up = y - 1; up >= 0; up--) {
			l--;
			r++;
			if (state[up][x] === 'Q') return false;
			if (l >= 0 && state[up][l] === 'Q') return false;
			if (r < n && state[up][r] === 'Q') return false;
		}
		return true;
	}
};

// expected 2
console.log(solveNQueens(4).length);
