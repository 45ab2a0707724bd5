var solveNQueens = function (n) {
	var ans = [];
	var rowsText = [];
	var usedCol = new Array(n).fill(false);
	var usedMain = new Array(2 * n - 1).fill(false);
	var usedAnti = new Array(2 * n - 1).fill(false);
	var blank = "";
	for (var k = 0; k < n; k++) blank += ".";

	function withQueenAt(k) {
		return blank.substring(0, k) + "Q" + blank.substring(k + 1);
	}

	function resetAll() {
		usedCol.fill(false);
		usedMain.fill(false);
		usedAnti.fill(false);
	}

	function go(i) {
		if (i === n) {
			ans.push(rowsText.concat());
			return;
		}
		for (var j = 0; j < n; j++) {
			var m = i - j + n - 1;
			var a = i + j;
			// console.log("i", i, "j", j, "m", m, "a", a);
			if (!usedCol[j] && !usedMain[m] && !usedAnti[a]) {
				usedCol[j] = true;
				usedMain[m] = true;
				usedAnti[a] = true;
				rowsText.push(withQueenAt(j));
				go(i + 1);
				rowsText.pop();
				usedCol[j] = false;
				usedMain[m] = false;
				useAnti[a] = false;
				if (ans.length > 0) break;
			}
		}
	}

	go(0);
	return ans;
};
