// The settings form. It sends only what changed, so it never undoes a change made at the pads.

import { call } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { field } from "./fields.js";
import { spoken } from "./labels.js";

const fields = [];

const changed = () => fields.filter((each) => each.changed());

function report(text, bad = false) {
  byId("saved").textContent = text;
  byId("saved").classList.toggle("error", bad);
  byId("save").disabled = !changed().length;
}

function build(settings) {
  const groupOf = (name) => settings[name].group ?? "Other";
  const names = Object.keys(settings);
  for (const title of new Set(names.map(groupOf))) {
    const group = names.filter((name) => groupOf(name) === title).map((name) => field(name, settings[name].title ?? spoken(name), settings[name]));
    byId("groups").append(el("section", { class: "card" }, el("h2", {}, title), group.map((each) => each.row)));
    fields.push(...group);
  }
  show(settings);
}

function show(settings) {
  for (const each of fields) {
    each.show(settings[each.name].value);
    each.complain();
  }
}

async function save(event) {
  event.preventDefault();
  const changes = changed();
  try {
    const settings = await call("PATCH", "/api/settings", Object.fromEntries(changes.map((each) => [each.name, each.change()])));
    const later = changes.filter((each) => settings[each.name].restart).map((each) => each.label);
    show(settings);
    report(later.length ? `Saved. Restart the console for: ${later.join("; ")}.` : "Saved.");
  } catch (fault) {
    const problems = fault.answer?.problems ?? {};
    fields.forEach((each) => each.complain(problems[each.name]));
    const first = fields.find((each) => each.name in problems);
    first?.input.focus();
    report(first ? "Nothing was saved. Put right what is marked." : fault.message, true);
  }
}

byId("settings").onsubmit = save;
byId("settings").oninput = () => report(changed().length ? "Not saved yet." : "");
addEventListener("beforeunload", (event) => changed().length && event.preventDefault());
call("GET", "/api/settings").then(build, (fault) => report(fault.message, true));
