var boards;
var size;

function solveNQueens(n) {
  boards = [];
  size = n;
  nextQueen([]);
  return boards;
}

function nextQueen(stack) {
  if (boards.length) return;
  if (stack.length === size) {
    boards.push(stack.map(textFor));
    return;
  }
  var c = 0;
  while (c < size) {
    if (good(stack, c)) {
      stack.push(c);
      nextQueen(stack);
      stack.pop();
    }
    c++;
  }
}

function good(stack, c) {
  for (var r = 0; r < stack.length; r++) {
    var sameCol = stack[r] === c;
    var sameDiag = Math.abs(stack[r] - c) === stack.length - r;
    if (sameCol || sameDiag) return false;
    else return true;
  }
  return true;
}

function textFor(c) {
  var t = "";
  for (var i = 0; i < size; i++) t = t + (i === c ? "Q" : ".");
  return t;
}

function pretty(list) {
  list.forEach(function (b, i) {
    console.log("#" + i + "\n" + b.join("\n"));
  });
}

// pretty(solveNQueens(6));
