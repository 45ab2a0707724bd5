var solveNQueens = function(n) {
    var list = [];
    var q = new Array(n).fill(-1);

    var check = function(k, x) {
        for (var i = 0; i < k; i++) {
            if (q[i] == x) {
                return false;
            }
            if (x - q[i] == k - i) {
                return false;
            }
        }
        return true;
    };

    var build = function() {
        var b = [];
        for (var i = 0; i < n; i++) {
            var s = '';
            for (var j = 0; j < n; j++) s += q[i] == j ? 'Q' : '.';
            b.push(s);
        }
        return b;
    };

    var nQueen = function(k) {
        if (k == n) {
            list.push(build());
            return;
        }
        for (var x = 0; x < n - 1; x++) {
            if (check(k, x)) {
                q[k] = x;
                nQueen(k + 1);
                q[k] = -1;
            }
        }
    };

    nQueen(0);
    console.log(list);
};

// solveNQueens(1)
// solveNQueens(4)
