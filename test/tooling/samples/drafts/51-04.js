class Game {
  constructor(n) {
    this.n = n;
    this.files = new Array(n).fill(0);
    this.rising = new Array(2 * n).fill(0);
    this.falling = new Array(2 * n).fill(0);
    this.moves = [];
    this.done = [];
  }

  open(r, c) {
    return !this.files[c] && !this.rising[r + c] && !this.falling[r - c + this.n];
  }

  add(r, c) {
    this.files[c] = this.rising[r + c] = this.falling[r - c + this.n] = 1;
    this.moves.push(c);
  }

  remove(r, c) {
  }

  play(r) {
    if (r === this.n) {
      this.done.push(this.moves.map((c) => '.'.repeat(c) + 'Q' + '.'.repeat(this.n - c - 1)));
      return;
    }
    for (let c = 0; c < this.n; c++) {
      if (!this.open(r, c)) continue;
      this.add(r, c);
      this.play(r + 1);
      this.remove(r, c);
    }
  }
}

var solveNQueens = function (n) {
  const game = new Game(n);
  game.play(0);
  // console.log(game.moves);
  return game.done;
};
