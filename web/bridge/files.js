// Games as files: one that is dropped on the page or chosen in a dialog, and one that is downloaded.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** @type {(files: FileList | null | undefined) => void} */
let open = () => {};

/**
 * @param {(json: string) => void} send Gives the game a file's text, or null if it cannot be read.
 * @param {number} mostBytes How much of a file is read.
 */
export function connectFiles(send, mostBytes) {
  open = (files) => {
    for (const file of Array.from(files ?? [])) {
      const reader = new FileReader();
      reader.addEventListener("loadend", () => send(JSON.stringify(reader.result)));
      reader.readAsText(file.slice(0, mostBytes));
    }
  };
  // Left to itself, the browser would replace the game with the file.
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (name === "drop") open(event.dataTransfer.files);
    });
  }
}

/** The field that opens the browser's dialog. It is never shown. */
const field = Object.assign(document.createElement("input"), { type: "file" });
field.addEventListener("change", () => open(field.files));

export function chooseFile() {
  // Without this, choosing the same file again would not count as a change.
  field.value = "";
  field.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
