var totalNQueens = function (n) {
    var x = new Array(n).fill(-1);
    var k = 0;
    var found = 0;
    while (k >= 0) {
        x[k]++;
        while (x[k] < n && conflict(x, k)) {
            x[k]++;
        }
        if (x[k] >= n) {
            k--;
        } else if (k === n - 1) {
            found++;
        } else {
            k++;
        }
    }
    return found;
};

function conflict(x, k) {
    for (var i = 0; i < k; i++) {
        if (x[i] === x[k] || Math.abs(x[i] - x[k]) === k - i) return true;
    }
    return false;
}
