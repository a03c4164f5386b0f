import { create, openSheet } from "../foundry/documents.ts";
import { inPlay } from "../foundry/settings.ts";
import { choices, t } from "../foundry/text.ts";
import { catalogue } from "../data/catalogue.ts";
import { quickNPC } from "../data/quick-npc.ts";
import { rollDice } from "../dice/rolls.ts";
import { BENCHMARKS } from "../rules/proficiencies/proficiencies.ts";
import { COMPETENCES } from "../rules/percentile/skills.ts";
import { input, select } from "./fields.ts";
import { ask } from "./prompt.ts";

const BANDS = COMPETENCES.filter((band) => band !== "untrained");

export async function askQuickNPC(): Promise<void> {
  const careers = await catalogue("career");
  const levels = Object.entries(BENCHMARKS).map(([key, level]) => ({
    value: String(level),
    label: t(`Benchmark.${key}`),
  }));
  ask({
    title: t("QuickNPC.title"),
    values: { name: "", career: careers[0]?.label ?? "", band: "competent", level: String(BENCHMARKS.professional) },
    form: ({ name, career, band, level }) => ({
      fields: [
        input("text", "name", t("Sheet.name"), name, { autofocus: true, hint: career }),
        select(
          "career",
          game.i18n.localize("TYPES.Item.career"),
          career,
          careers.map(({ label }) => ({ value: label, label })),
        ),
        ...(inPlay("percentile") ? [select("band", t("QuickNPC.band"), band, choices("Competence", BANDS))] : []),
        ...(inPlay("proficiency") ? [select("level", t("QuickNPC.benchmark"), level, levels, t("Roll.none"))] : []),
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
