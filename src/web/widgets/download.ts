import type { Picture } from '../../render/picture.js';

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadPng(name: string, picture: Picture): Promise<void> {
  const { encodePng } = await import('../../render/png.js');
  download(name, new Uint8Array(encodePng(picture)), 'image/png');
}
