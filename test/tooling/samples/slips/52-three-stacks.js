var totalNQueens = function(n) {
    let cols = [];
    let hills = [];
    let dales = [];
    let num = 0;

    let backtrack = function(r) {
        if (r == n) {
            num++;
            return;
        }
        for (let c = 0; c < n; c++) {
            if (cols.indexOf(c) != -1 || hills.indexOf(r + c) != -1 || dales.indexOf(r - c) != -1) {
                return;
            }
            cols.push(c);
            hills.push(r + c);
            dales.push(r - c);
            backtrack(r + 1);
            cols.pop();
            hills.pop();
            dales.pop();
        }
    };

    return num;
};
