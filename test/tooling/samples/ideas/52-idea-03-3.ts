interface State {
  column: boolean[];
  rising: boolean[];
  falling: boolean[];
}

function setOpen(state: State, row: number, column: number, open: boolean): void {
  state.column[column] = open;
  state.rising[row + column] = open;
  state.falling[column - row + state.column.length] = open;
}

function isOpen(state: State, row: number, column: number): boolean {
  return state.column[column] && state.rising[row + column] && state.falling[column - row + state.column.length];
}

function totalNQueens(n: number): number {
  const make = (length: number) => Array.from({ length }, () => true);
  const state: State = { column: make(n), rising: make(2 * n), falling: make(2 * n) };
  const at: number[] = new Array(n).fill(-1);
  let count = 0;
  let row = 0;
  while (row >= 0) {
    if (at[row] >= 0) setOpen(state, row, at[row], true);
    let column = at[row] + 1;
    while (column < n && !isOpen(state, row, column)) column++;
    if (column === n) {
      at[row--] = -1;
      continue;
    }
    at[row] = column;
    setOpen(state, row, column, false);
    if (row === n - 1) count++;
    else row++;
  }
  return count;
}
