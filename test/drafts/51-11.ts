// bitmask version from the video
function bin(x: number, n: number): string {
  return x.toString(2).padStart(n, "0");
}

function maskToRow(bit: number, n: number): string {
  let text = "";
  for (let k = 0; k < n; k++) {
    text += (bit >> k) & 1 ? "Q" : ".";
  }
  return text;
}

function solveNQueens(n: number): string[][] {
  const res: string[][] = [];
  const current: string[] = [];
  const everything: number = (1 << (n - 1)) - 1;

  function step(depth: number, down: number, left: number, right: number): void {
    if (depth === n) {
      res.push(current);
      return;
    }
    let options = everything & ~(down | left | right);
    // console.log(depth, bin(options, n));
    while (options !== 0) {
      const pick = options & -options;
      options = options & (options - 1);
      current.push(maskToRow(pick, n));
      const nextLeft = (left | pick) << 1;
      const nextRight = (right | pick) << 1;
      step(depth + 1, down | pick, nextLeft, nextRight);
      current.pop();
    }
  }

  step(0, 0, 0, 0);
  return res;
}
