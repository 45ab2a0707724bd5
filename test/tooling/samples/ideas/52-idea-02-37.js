class LineSet {
  #text = "";
  #key = (line) => String.fromCharCode(80 + line);
  has(line) { return this.#text.includes(this.#key(line)); }
  add(line) { this.#text += this.#key(line); }
  delete(line) { this.#text = this.#text.replace(this.#key(line), ""); }
}
function totalNQueens(n) {
  const cols = new LineSet(), downs = new LineSet(), ups = new LineSet();
  function go(r) {
    if (r === n) return 1;
    let total = 0;
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || downs.has(r - c) || ups.has(r + c)) continue;
      cols.add(c); downs.add(r - c); ups.add(r + c);
      total += go(r + 1);
      cols.delete(c); downs.delete(r - c); ups.delete(r + c);
    }
    return total;
  }
  return go(0);
}
