import { expect, test } from "./toy.js";

/** Draws a template with one field in a form, and returns the form. */
async function draw(page, template, kind, options, context = {}) {
  await page.evaluate(
    ([template, kind, options, context]) => {
      const { fields } = foundry.data;
      const inner = { ArrayField: new fields.StringField(), SchemaField: {} }[kind];
      const field = new fields[kind](inner ?? options);
      document.getElementById("board").innerHTML =
        `<form>${globalThis.Handlebars.compile(template)({ field, ...context })}</form>`;
    },
    [template, kind, options, context],
  );
  return page.locator("#board form");
}

const dataOf = (form) => form.evaluate((element) => new foundry.applications.ux.FormDataExtended(element).object);

test("the form helpers", async ({ table }) => {
  const page = await table.join("gm");

  await test.step("formGroup passes its options to the group and to the input", async () => {
    const template = `{{formGroup field name="a.b" value="x" label="Motto" hint="Short" rootId="root" classes="wide"
    stacked=true placeholder="None" dataset=(object someKey="1") aria=(object describedby="help")}}`;
    const form = await draw(page, template, "StringField");
    await expect(form.locator(".form-group.stacked.wide > .hint")).toHaveText("Short");
    const expected = { id: "root-a.b", placeholder: "None", "data-some-key": "1", "aria-describedby": "help" };
    for (const [name, value] of Object.entries(expected))
      await expect(form.getByLabel("Motto")).toHaveAttribute(name, value);
    expect(await dataOf(form)).toEqual({ "a.b": "x" });
  });

  await test.step("a number with min, max and a step is a slider, unless its type is number", async () => {
    const limits = { min: 0, max: 9, integer: true, initial: 4 };
    const form = await draw(page, '{{formInput field name="n"}}', "NumberField", limits);
    await expect(form.getByRole("slider")).toHaveValue("4");
    await form.getByRole("spinbutton").fill("7");
    await page.keyboard.press("Tab");
    expect(await dataOf(form)).toEqual({ n: 7 });
    await draw(page, '{{formInput field name="n" type="number"}}', "NumberField", limits);
    await expect(form.locator("> input[type=number]")).toHaveValue("4");
    await draw(page, '{{formInput field name="n"}}', "NumberField", { min: 0, max: 9 });
    await expect(form.locator("> input[type=number]")).toHaveAttribute("step", "any");
  });

  await test.step("choices and options make a select, and some fields have no input", async () => {
    const form = await draw(page, "{{formInput field}}", "StringField", { choices: { a: "A", b: { label: "B" } } });
    await expect(form.getByRole("option")).toHaveText(["", "A", "B"]);
    const options = [{ value: "c", label: "C" }];
    await draw(page, '{{formInput field options=options blank="Any"}}', "StringField", {}, { options });
    await expect(form.getByRole("option")).toHaveText(["Any", "C"]);
    const refused = {
      StringField: "array of plain",
      ArrayField: "ArrayField has no",
      SchemaField: "SchemaField has no",
    };
    for (const [kind, problem] of Object.entries(refused)) {
      table.expectProblem(problem);
      await expect(draw(page, "{{formGroup field}}", kind, { choices: ["a"] })).rejects.toThrow(problem);
    }
  });
});
