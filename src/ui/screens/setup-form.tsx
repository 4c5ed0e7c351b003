import type { Setup } from '../../match/setup';

interface ChoiceProps {
  label: string;
  value: number;
  offered: number[];
  describe: (value: number) => string;
  onChange: (value: number) => void;
}

function Choice({ label, value, offered, describe, onChange }: ChoiceProps) {
  // A mod's preset may hold a value that is not on offer.
  const values = [...new Set([...offered, value])].toSorted((a, b) => a - b);
  return (
    <label>
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {values.map((each) => (
          <option key={each} value={each}>
            {describe(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SetupFormProps {
  setup: Setup;
  incomeLabels: readonly [string, string];
  /** Without it the form is only for reading. */
  onChange?: (setup: Setup) => void;
}

export function SetupForm({ setup, incomeLabels, onChange }: SetupFormProps) {
  const change = (part: Partial<Setup>) => onChange?.({ ...setup, ...part });
  const [left, right] = setup.incomePercents;
  return (
    <fieldset class="setup" disabled={!onChange} aria-label="Match options">
      <Choice
        label="Opening truce"
        value={setup.truceSeconds}
        offered={[0, 30, 60, 120, 300]}
        describe={(seconds) =>
          seconds === 0 ? 'None' : seconds % 60 ? `${seconds} s` : `${seconds / 60} min`
        }
        onChange={(truceSeconds) => change({ truceSeconds })}
      />
      <Choice
        label="Time limit"
        value={setup.timeLimitMinutes}
        offered={[0, 5, 10, 15, 20, 30]}
        describe={(minutes) => (minutes === 0 ? 'None' : `${minutes} min`)}
        onChange={(timeLimitMinutes) => change({ timeLimitMinutes })}
      />
      {incomeLabels.map((label, side) => (
        <Choice
          key={label}
          label={label}
          value={setup.incomePercents[side]}
          offered={[50, 75, 100, 125, 150, 200]}
          describe={(percent) => `${percent}%`}
          onChange={(percent) => change({ incomePercents: side === 0 ? [percent, right] : [left, percent] })}
        />
      ))}
    </fieldset>
  );
}
