let seed = 7;
function rand(max) {
  seed = (seed * 16807) % 2147483647;
  return seed % max;
}

function shuffle(a) {
  for (let i = a.length - 1; i > 0; i--) {
    const j = rand(i + 1);
    [a[i], a[j]] = [a[j], a[i]];
  }
  return a;
}

function isSolution(a) {
  const plus = new Set(a.map((c, r) => r + c));
  const minus = new Set(a.map((c, r) => r - c));
  return plus.size === a.length && minus.size === a.length;
}

var totalNQueens = function (n) {
  const TRIES = 3000;
  const seen = new Set();
  const order = Array.from({ length: n }, (_, i) => i);

  for (let t = 0; t < TRIES; t++) {
    shuffle(order);
    if (isSolution(order)) {
      seen.add(order.join());
    }
  }
  // console.log(seen);
  return seen.size;
};
