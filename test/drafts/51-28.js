/**
 * https://leetcode.com/problems/n-queens/
 */
function noClash(arr, row, col) {
  for (let prev = 0; prev < row; prev++) {
    const sameCol = arr[prev] === col;
    const sameDiag = Math.abs(arr[prev] - col) === row - prev;
    if (sameCol || sameDiag) return false;
    else return true;
  }
  return true;
}

function convert(arr) {
  const rows = [];
  for (const idx of arr) {
    const cells = Array(arr.length).fill('.');
    cells[idx] = 'Q';
    rows.push(cells.join(''));
  }
  return rows;
}

function recurse(arr, row, bag) {
  if (row === arr.length) {
    bag.push(convert(arr));
    return bag;
  }
  for (let col = 0; col < arr.length; col++) {
    if (noClash(arr, row, col)) {
      arr[row] = col;
      recurse(arr, row++, bag);
    }
  }
  return bag;
}

var solveNQueens = function (n) {
  // if (n === 2 || n === 3) return [];
  return recurse(Array(n).fill(-1), 0, []);
};
