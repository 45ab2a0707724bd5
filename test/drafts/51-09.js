function solveNQueens(n) {
  let finalList = [];
  let where = new Array(n).fill(-1); // where[row] = column

  helper(0, n, where, finalList);

  return finalList;
}

function helper(row, n, where, finalList) {
  if (row === n) {
    finalList.push(convert(where, n));
    return;
  }

  for (let col = 0; col < n; col++) {
    if (check(where, row, col)) {
      where[row] = col;
      helper(col + 1, n, where, finalList);
      where[row] = -1;
    }
  }
}

function check(where, row, col) {
  for (let prev = 0; prev < row; prev++) {
    let gap = row - prev;
    // if (gap === 1) console.log(prev, where[prev]);
    if (where[prev] === col - gap || where[prev] === col + gap) {
      return false;
    }
  }
  return true;
}

function convert(where, n) {
  let b = [];
  for (let i = 0; i < n; i++) {
    let str = "";
    for (let j = 0; j < n; j++) {
      str += where[i] === j ? "Q" : ".";
    }
    b.push(str);
  }
  return b;
}

// function test() {
//   console.log(solveNQueens(1));
//   console.log(solveNQueens(4));
// }
