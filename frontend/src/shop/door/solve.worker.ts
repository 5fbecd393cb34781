// Not crypto.subtle, which a page served over plain HTTP lacks, and which takes a promise for every hash.
import { sha256 } from '@noble/hashes/sha2.js';
import { hexToBytes } from '@noble/hashes/utils.js';
import type { Work } from './useSolver';

function solve({ challenge, salt, maxnumber }: Work) {
  const wanted = hexToBytes(challenge);
  const encoder = new TextEncoder();
  const text = new Uint8Array(encoder.encode(`${salt}${maxnumber}`).length);
  for (let number = 0; number <= maxnumber; number++) {
    const { written } = encoder.encodeInto(`${salt}${number}`, text);
    if (sha256(text.subarray(0, written)).every((byte, at) => byte === wanted[at])) return number;
  }
  return undefined;
}

addEventListener('message', ({ data }: MessageEvent<Work>) => {
  postMessage(solve(data));
});
