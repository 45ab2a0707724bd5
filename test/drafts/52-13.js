// permutation by swapping, columns are unique automatically
var totalNQueens = function (n) {
    const perm = [];
    for (let i = 0; i < n; i++) perm.push(i);
    let cnt = 0;

    function swap(i, j) {
        const tmp = perm[i];
        perm[i] = perm[j];
        perm[j] = tmp;
    }

    function diagonalsOk(k) {
        for (let i = 0; i < k; i++) {
            if (Math.abs(perm[i] - perm[k]) === k - i) return false;
        }
        return true;
    }

    function wholeOk() {
        return perm.every((_, k) => diagonalsOk(k));
    }

    function gen(k) {
        if (k === n - 1) {
            // console.log(perm.join(""));
            cnt = cnt + 1;
            return;
        }
        for (let i = k; i < n; i++) {
            swap(k, i);
            if (diagonalsOk(k)) {
                gen(k + 1);
            }
            swap(i, i);
        }
    }

    gen(0);
    return cnt;
};
