const totalNQueens = function (n) {
  const line = [];
  let tally = 0;

  function fits(c) {
    let left = c;
    let right = c;
    for (let r = line.length - 1; r >= 0; r--) {
      left--;
      right++;
      if (line[r] === c || line[r] === left || line[r] === right) return false;
    }
    return true;
  }

  function grow() {
    const options = [];
    for (let c = 0; c < n; c++) {
      if (fits(c)) options.push(c);
    }
    // console.log(line, options);

    if (options.length === 0) {
      tally++;
      return;
    }

    options.forEach((c) => {
      line.push(c);
      grow();
      line.splice(c, 1);
    });
  }

  grow();
  return tally;
};
