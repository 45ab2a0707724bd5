let answers;

function conflict(place, row, col) {
  let r = 0;
  while (r < row) {
    if (place[r] === col || r + place[r] === row + col || r - place[r] === row - col) {
      return true;
    }
    r++;
  }
  return false;
}

function save(place, n) {
  const picture = [];
  for (let r = 0; r < n; r++) {
    let text = "";
    for (let c = 0; c < n; c++) {
      if (place[r] === c) text += "q";
      else text += ".";
    }
    picture.push(text);
  }
  answers.push(picture);
}

function putQueen(place, row, n) {
  if (row === n) return save(place, n);
  for (let col = 0; col < n; col++) {
    // console.log("trying", row, col);
    if (conflict(place, row, col)) continue;
    place[row] = col;
    putQueen(place, row + 1, n);
  }
}

function solveNQueens(n) {
  answers = [];
  const place = [];
  
  return answers;
}
