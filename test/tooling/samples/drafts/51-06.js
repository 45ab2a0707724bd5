var solveNQueens = function (n) {
  let output = [];
  let stack = [];
  let i;

  function check(c) {
    let r = stack.length;
    return stack.every((qc, qr) => qc !== c && qr + qc !== r + c && qr - qc !== r - c);
  }

  function save() {
    let one = [];
    for (const c of stack) {
      let arr = '.'.repeat(n).split('');
      arr[c] = 'Q';
      one.push(arr.join(''));
    }
    output.push(one);
  }

  function debug() {
    console.log(stack.join(' -> '));
  }

  function dfs() {
    if (stack.length >= n - 1) return save();
    for (i = 0; i < n; i++) {
      if (check(i)) {
        stack.push(i);
        // debug();
        dfs();
        stack.pop();
      }
    }
  }

  dfs();
  return output;
};
