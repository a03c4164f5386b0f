import { catalogue } from "../../core/documents/catalogue.ts";
import { create } from "../../core/documents/writes.ts";
import { inPlay } from "../../core/features.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { choices, t, typeLabel } from "../../core/text.ts";
import { input, select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { COMPETENCES } from "../../rules/percentile/skills.ts";
import { BENCHMARKS } from "../../rules/proficiencies/proficiencies.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { PROFICIENCIES } from "../proficiencies/index.ts";
import { quickNPC } from "./quick-npc.ts";

const BANDS = COMPETENCES.filter((band) => band !== "untrained");

export async function askQuickNPC(): Promise<void> {
  const careers = await catalogue("career");
  const levels = Object.entries(BENCHMARKS).map(([key, level]) => ({
    value: String(level),
    label: t(`Benchmark.${key}`),
  }));
  const lists = [
    ...(inPlay(PERCENTILE) ? (["standard", "professional"] as const) : []),
    "gear" as const,
    ...(inPlay(PROFICIENCIES) ? (["proficiencies"] as const) : []),
  ];
  ask({
    title: t("QuickNPC.title"),
    values: { name: "", career: careers[0]?.label ?? "", band: "competent", level: String(BENCHMARKS.professional) },
    form: async ({ name, career, band, level }) => ({
      text: await careers.find(({ label }) => label === career)?.typos(...lists),
      fields: [
        input("text", "name", t("Sheet.name"), name, { autofocus: true, hint: career }),
        select(
          "career",
          typeLabel("Item", "career"),
          career,
          careers.map(({ label }) => ({ value: label, label })),
        ),
        ...(inPlay(PERCENTILE) ? [select("band", t("QuickNPC.band"), band, choices("Competence", BANDS))] : []),
        ...(inPlay(PROFICIENCIES) ? [select("level", t("QuickNPC.benchmark"), level, levels, t("Roll.none"))] : []),
      ],
      button: t("Import.create"),
    }),
    submit: async (values) => {
      const career = careers.find(({ label }) => label === values.career);
      const band = BANDS.find((known) => known === values.band);
      if (!career || !band) return;
      const d20 = async () => (await rollDice("1d20")).total;
      const data = await quickNPC({
        name: values.name.trim() || career.label,
        career,
        band,
        level: Number(values.level),
        d20,
      });
      const [actor] = await create("Actor", [data]);
      openSheet(actor);
    },
  });
}
