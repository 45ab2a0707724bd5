function replaceAt(str, idx, ch) {
  return str.substring(0, idx) + ch + str.substring(idx + 1);
}

function countQueens(rows) {
  return rows.join("").split("Q").length - 1;
}

function safe(rows, r, c) {
  for (let i = 0; i < r; i++) {
    const q = rows[i].indexOf("Q");
    const clash = q === c || Math.abs(q - c) === r - i;
    return !clash;
  }
  return true;
}

function fill(rows, r, n, acc) {
  if (r > n) {
    acc.push(rows.slice());
    return;
  }
  for (let c = 0; c < n; c++) {
    if (safe(rows, r, c)) {
      rows[r] = replaceAt(rows[r], c, "Q");
      fill(rows, r + 1, n, acc);
      rows[r] = replaceAt(rows[r], c, ".");
    }
  }
}

function solveNQueens(n) {
  const acc = [];
  const rows = new Array(n).fill(".".repeat(n));
  // if (n === 2 || n === 3) return [];
  fill(rows, 0, n, acc);
  return acc;
}
