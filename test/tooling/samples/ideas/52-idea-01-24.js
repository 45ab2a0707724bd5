function totalNQueens(n) {
  const pending = [""];
  let total = 0;
  while (pending.length) {
    const s = pending.pop();
    if (s.length === n) {
      console.log("found " + s.split("").map((c, r) => "abcdefghi"[c] + (r + 1)).join(" "));
      total++;
      continue;
    }
    next: for (let c = 0; c < n; c++) {
      for (let r = 0; r < s.length; r++) if ([0, s.length - r].includes(Math.abs(s[r] - c))) continue next;
      pending.push(s + c);
    }
  }
  return total;
}
