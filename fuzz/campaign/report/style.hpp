#pragma once

#include <string_view>

namespace pincheck::fuzz {

inline constexpr std::string_view report_style = R"(
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2128; --faint: #57606a; --rule: #d0d7de; --panel: #f4f6f8;
  --good: #116329; --good-paper: #dff5e3; --bad: #a40e26; --bad-paper: #ffe5e3; --doubt: #6f4400; --doubt-paper: #fff1c2;
  --series-0: #0067a3; --series-1: #b34700; --series-2: #007a59; --series-3: #9c4a84 }
@media (prefers-color-scheme: dark) {
  :root { --paper: #14181d; --ink: #e4e9ee; --faint: #a3adb8; --rule: #39424c; --panel: #1e242b;
    --good: #7ee2a0; --good-paper: #16301f; --bad: #ffa9a1; --bad-paper: #451a1c; --doubt: #f0cc6b; --doubt-paper: #3b2f10;
    --series-0: #62b8f0; --series-1: #f5a35c; --series-2: #4fd1a5; --series-3: #e3a0d0 } }
body { max-width: 50rem; margin: 0 auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif;
  background: var(--paper); color: var(--ink); overflow-wrap: anywhere }
h1 { font-size: 1.35rem; line-height: 1.35; padding: .8rem 1rem; border-radius: .5rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--rule) }
h3 { font-size: 1rem }
a { color: var(--series-0) }
article { border: 1px solid var(--rule); border-radius: .5rem; padding: 0 1rem; margin: 1rem 0 }
img { max-width: 100%; border-radius: .3rem }
pre { background: var(--panel); padding: .6rem; max-height: 12rem; overflow: auto; white-space: pre-wrap; font-size: .85rem }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem }
dd { margin: 0 }
table { width: 100%; border-collapse: separate; border-spacing: 2px; font-size: .85rem; overflow-wrap: normal }
th { font-weight: normal }
th:first-child { text-align: left }
td { text-align: center }
.aside, dt { color: var(--faint) }
.aside { font-size: .9rem }
.badge { padding: .1rem .5rem; border-radius: 1rem }
.good, .reached { color: var(--good); background: var(--good-paper) }
.bad, .gap { color: var(--bad); background: var(--bad-paper) }
.doubtful, .partly { color: var(--doubt); background: var(--doubt-paper) }
.cells { display: grid; grid-template-columns: repeat(auto-fill, minmax(2.6rem, 1fr)); gap: 2px; padding: 0;
  list-style: none; text-align: center; font-size: .85rem }
.cells.wide { grid-template-columns: repeat(auto-fill, minmax(5rem, 1fr)) }
.plot { position: relative; height: 14rem; margin: 1.5rem 1.5rem 2rem 3.2rem; font-size: .75rem; white-space: nowrap }
.plot svg { width: 100%; height: 100%; overflow: visible; fill: none }
.plot path { stroke: var(--rule); vector-effect: non-scaling-stroke }
.plot polyline { stroke: currentColor; stroke-width: 2; vector-effect: non-scaling-stroke }
.plot span { position: absolute; color: var(--faint) }
.plot .x { top: 101%; transform: translateX(-50%) }
.plot .y { right: 101%; transform: translateY(-50%) }
.series-0 { color: var(--series-0) }
.series-1 { color: var(--series-1) }
.series-2 { color: var(--series-2) }
.series-3 { color: var(--series-3) }
)";

}  // namespace pincheck::fuzz
