function columnClear(grid, row, col) {
  for (let r = 0; r < row; r++) {
    if (grid[r][col] === "Q") {
      return false;
    }
  }
  return true;
}

function rowClear(grid, row) {
  return !grid[row].includes("Q");
}

function totalNQueens(n) {
  const grid = Array.from(Array(n), () => Array(n).fill(""));
  let distinct = 0;

  function attempt(row) {
    if (row === n) {
      distinct += 1;
      return;
    }
    for (let col = 0; col < n; col++) {
      // console.log("checking", row, col);
      if (columnClear(grid, row, col) && diagonalsClear(grid, row, col)) {
        grid[row][col] = "Q";
        attempt(row + 1);
        grid[row][col] = "";
      }
    }
  }

  attempt(0);
}

// 4 => 2
// 8 => 92
