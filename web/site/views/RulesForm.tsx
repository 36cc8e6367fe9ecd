import type { Rules } from "../state/game.ts";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange(value: Value): void;
}

/** A labelled drop-down list. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([, name], i) => (
          <option key={name} value={i}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

const upTo = (last: number) => Array.from({ length: last }, (_, i): [number, string] => [i + 1, `${i + 1}`]);

export const DRAWS = upTo(24);

/** The draw, and any other rule that is not the usual one. */
export function rulesInWords({ draw, passes, scoring, "no-back": noBack }: Rules): string {
  const unusual = [
    passes !== "unlimited" && (passes === 1 ? "1 pass" : `${passes} passes`),
    scoring === "vegas" && "Vegas",
    noBack && "no cards back",
  ];
  return [`draw ${draw}`, ...unusual].filter(Boolean).join(", ");
}

interface Props {
  rules: Rules;
  /** In a game under way, the passes are those that are left. */
  isUnderWay?: boolean;
  onChange(rules: Rules): void;
}

export function RulesForm({ rules, isUnderWay, onChange }: Props) {
  const { draw, passes, scoring, "no-back": noBack } = rules;
  const change = (some: Partial<Rules>) => onChange({ ...rules, ...some });
  return (
    <>
      <Choice label="Cards per draw" value={draw} options={DRAWS} onChange={(draw) => change({ draw })} />
      <Choice<Rules["passes"]>
        label={isUnderWay ? "Times left through the stock" : "Times through the stock"}
        value={passes}
        options={[["unlimited", "Unlimited"], ...upTo(24)]}
        onChange={(passes) => change({ passes })}
      />
      <Choice<Rules["scoring"]>
        label="Scoring"
        value={scoring}
        options={[
          ["standard", "Standard"],
          ["vegas", "Vegas"],
        ]}
        onChange={(scoring) => change({ scoring })}
      />
      <Choice
        label="Moving a card back down"
        value={noBack}
        options={[
          [false, "Allowed"],
          [true, "Not allowed"],
        ]}
        onChange={(noBack) => change({ "no-back": noBack })}
      />
    </>
  );
}
