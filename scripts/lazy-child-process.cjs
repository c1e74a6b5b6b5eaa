// What commander gets for node:child_process. It needs that only for a feature that we do not use,
// and loading it takes a tenth of a short command.
module.exports = {
  get spawn() {
    return require('node:child_process').spawn;
  },
};
