"use strict";
const {execFileSync} = require("node:child_process");
const {chromium} = require("playwright-core");

/** The system's Chromium: the one that CHROMIUM names, or else the one on the PATH. */
exports.launch = () => chromium.launch({
    executablePath: process.env.CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    // Chromium will not start as root with its sandbox on.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic", "--disable-sync"],
});
