/** The options that send a file's bytes unaltered. The generated types know a binary body only as a string. */
export const fileBody = (file: Blob, type: string) => ({
  body: '',
  bodySerializer: () => file,
  headers: { 'Content-Type': type },
});

/** A plain link cannot carry the token, so a download is fetched first and then handed to the browser. */
export function saveFile(content: Blob, name: string) {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
