"use strict";
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
    {ignores: ["build*/", "tests/fixtures/"]},
    js.configs.recommended,
    {rules: {"eqeqeq": "error", "no-var": "error", "prefer-const": "error"}},
    // The page's scripts share one scope, so each file names what it takes and gives.
    {files: ["resources/games/*.js"], languageOptions: {sourceType: "script", globals: globals.browser}},
    {ignores: ["resources/games/*"], languageOptions: {globals: globals.node}},
    {files: ["**/*.js"], ignores: ["resources/games/*"], languageOptions: {sourceType: "commonjs"}},
    {files: ["tests/outside/games/browser/*.js"], languageOptions: {globals: globals.browser}},
];
