let seed = 12345;
function rand(k) {
  seed = (seed * 16807) % 2147483647;
  return seed % k;
}

function shuffle(arr) {
  for (let i = arr.length - 1; i > 0; i--) {
    const j = rand(i + 1);
    [arr[i], arr[j]] = [arr[j], arr[i]];
  }
}

function good(arr) {
  const a = new Set(arr.map((c, r) => c + r));
  const b = new Set(arr.map((c, r) => c - r));
  return a.size === arr.length && b.size === arr.length;
}

var totalNQueens = function (n) {
  const TRIES = 3000;
  const seen = new Set();
  const arr = Array.from({ length: n }, (_, i) => i);

  for (let t = 0; t < TRIES; t++) {
    shuffle(arr);
    if (good(arr)) {
      // console.log(t, arr);
      seen.add(arr.join("-"));
    }
  }
  return seen.size;
};
