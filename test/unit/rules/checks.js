export const percentile = (rating, rest) => ({
  rules: "percentile",
  rating,
  parts: [],
  caps: [],
  standing: [],
  harder: 0,
  method: "scaling",
  attempt: 1,
  ...rest,
});

export const proficiency = (level, rest) => ({
  rules: "proficiency",
  level,
  category: "technical",
  parts: [],
  modifier: 0,
  attempt: 1,
  target: 10,
  dice: "1d20",
  retry: true,
  consequence: "",
  marginEffects: [],
  ...rest,
});

export const attack = (level, rest) => proficiency(level, { category: "martial", stance: "attack", ...rest });
export const defence = (level, rest) => attack(level, { stance: "defence", ...rest });
