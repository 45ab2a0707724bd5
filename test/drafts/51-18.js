// N queens - class exercise
let solutionNumber = 0;

function printSolution(pos) {
  solutionNumber++;
  let text = "Solution " + solutionNumber + "\n";
  for (let i = 1; i < pos.length; i++) {
    for (let j = 1; j < pos.length; j++) {
      text += pos[i] == j ? " Q" : " -";
    }
    text += "\n";
  }
  console.log(text);
}

function promising(pos, k, i) {
  for (let j = 1; j < k; j++) {
    if (pos[j] == i || Math.abs(pos[j] - i) == Math.abs(j - k)) {
      return false;
    }
  }
  return true;
}

function queens(pos, k, n) {
  for (let i = 1; i <= n; i++) {
    if (promising(pos, k, i)) {
      pos[k] = i;
      if (k == n) {
        printSolution(pos);
      } else {
        queens(pos, k + 1, n);
      }
    }
  }
}

function solveNQueens(n) {
  solutionNumber = 0;
  // const n = parseInt(prompt("how many queens?"));
  const pos = new Array(n + 1).fill(0);
  queens(pos, 1, n);
  if (solutionNumber == 0) console.log("No solution");
}

solveNQueens(4);
