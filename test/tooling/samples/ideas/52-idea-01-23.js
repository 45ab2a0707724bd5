class Puzzle {
  #queens = [];
  constructor(size) { this.size = size; }
  get peaceful() {
    const q = this.#queens;
    for (let i = q.length - 1; i > 0; i--)
      for (let j = 0; j < i; j++) if (q[i] === q[j] || Math.abs(q[i] - q[j]) === i - j) return false;
    return true;
  }
  count() {
    if (this.#queens.length === this.size) return 1;
    let total = 0;
    for (let c = 1; c <= this.size; c++) {
      this.#queens.push(c);
      if (this.peaceful) total += this.count();
      this.#queens.pop();
    }
    return total;
  }
}
const totalNQueens = (n) => new Puzzle(n).count();
