// Undoes Pack in web/site/pack.go, which describes the format.
"use strict";

window.qmazeUnpack = (() => {
  const moreFollows = 0x80;
  const longestNumber = 5;

  // Reads a stream by the count of bytes, or as it comes.
  class Source {
    constructor(stream) {
      this.reader = stream.getReader();
      this.held = new Uint8Array();
    }

    // Returns the next bytes, up to a count, or null at the end.
    async some(most) {
      const bytes = this.held.length > 0 ? this.held : (await this.reader.read()).value;
      if (!bytes) return null;
      this.held = bytes.subarray(most);
      return bytes.subarray(0, most);
    }

    async exactly(count) {
      const all = new Uint8Array(count);
      for (let got = 0; got < count; ) {
        const bytes = await this.some(count - got);
        if (!bytes) throw new Error("the file ends too soon");
        all.set(bytes, got);
        got += bytes.length;
      }
      return all;
    }

    async uint32() {
      return new DataView((await this.exactly(4)).buffer).getUint32(0);
    }
  }

  async function readColumns(source) {
    const columns = [];
    for (let left = await source.uint32(); left > 0; left--) {
      const kind = await source.uint32();
      const content = await source.exactly(await source.uint32());
      columns.push({ marker: kind >>> 8, stepped: (kind & 1) === 1, content, read: 0, last: new Uint8Array(longestNumber) });
    }
    return columns;
  }

  // Writes a column's next number into the program, and returns where it ends.
  function putNumber(column, wasm, at) {
    for (let place = 0; place < longestNumber && at < wasm.length; place++) {
      const byte = (column.content[column.read++] + column.last[place]) & 0xff;
      wasm[at++] = byte;
      if (column.stepped) column.last[place] = byte;
      if ((byte & moreFollows) === 0) break;
    }
    return at;
  }

  // Puts the program together from its columns and, piece by piece, the rest.
  class Joiner {
    constructor(length, columns) {
      this.wasm = new Uint8Array(length);
      this.at = 0;
      this.recent = 0; // the last three bytes of the rest
      this.columns = columns;
      // Which column's marker ends in these two bytes? Columns count from 1, and 0 is none.
      this.columnByEnding = new Uint8Array(1 << 16);
      columns.forEach((column, i) => (this.columnByEnding[column.marker & 0xffff] = i + 1));
    }

    add(piece) {
      const { wasm, columns, columnByEnding } = this;
      let { at, recent } = this;
      for (let i = 0; i < piece.length; i++) {
        const byte = piece[i];
        wasm[at++] = byte;
        recent = ((recent & 0xffff) << 8) | byte;
        const found = columnByEnding[recent & 0xffff];
        if (found !== 0 && columns[found - 1].marker === recent) at = putNumber(columns[found - 1], wasm, at);
      }
      this.at = at;
      this.recent = recent;
    }
  }

  // Takes a stream of the packed program, and returns the program.
  return async (packed) => {
    const source = new Source(packed.pipeThrough(new DecompressionStream("gzip")));
    const length = await source.uint32();
    const joiner = new Joiner(length, await readColumns(source));
    for (let piece; (piece = await source.some(length)); ) joiner.add(piece);
    return joiner.wasm;
  };
})();
