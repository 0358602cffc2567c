// node peer.js INPUT OUTPUT: packs a folder with free-tex-packer-core, in the benchmark's settings.
const fs = require("fs");
const path = require("path");
const { packAsync } = require("free-tex-packer-core");

const [input, output] = process.argv.slice(2);
const below = (folder) =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const full = path.join(folder, entry.name);
    return entry.isDirectory() ? below(full) : entry.name.endsWith(".png") ? [full] : [];
  });
const images = below(input).map((file) => ({ path: path.relative(input, file), contents: fs.readFileSync(file) }));
// Its padding goes all round a sprite, so 1 leaves 2 px between them.
const options = { padding: 1, width: 4098, height: 4098, allowTrim: true, detectIdentical: true, allowRotation: false };
packAsync(images, options).then((files) => {
  for (const file of files) fs.writeFileSync(path.join(output, file.name), file.buffer);
});
