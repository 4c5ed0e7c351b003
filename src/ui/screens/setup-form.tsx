import type { MatchSetup } from '../../match/setup';

interface NumberSelectProps {
  label: string;
  value: number;
  offered: number[];
  describe: (value: number) => string;
  onChange: (value: number) => void;
}

function NumberSelect({ label, value, offered, describe, onChange }: NumberSelectProps) {
  // A mod's preset may hold a value that is not on offer.
  const values = [...new Set([...offered, value])].toSorted((a, b) => a - b);
  return (
    <label>
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {values.map((each) => (
          <option value={each}>{describe(each)}</option>
        ))}
      </select>
    </label>
  );
}

const describeMinutes = (minutes: number) => (minutes === 0 ? 'None' : `${minutes} min`);

interface SetupFormProps {
  setup: MatchSetup;
  incomeLabels: readonly [string, string];
  /** Without this, the form is read-only. */
  onChange?: (setup: MatchSetup) => void;
}

export function MatchSetupForm({ setup, incomeLabels, onChange }: SetupFormProps) {
  const change = (part: Partial<MatchSetup>) => onChange?.({ ...setup, ...part });
  const [left, right] = setup.incomePercents;
  return (
    <fieldset class="setup" disabled={!onChange} aria-label="Match options">
      <NumberSelect
        label="Opening truce"
        value={setup.truceSeconds}
        offered={[0, 30, 60, 120, 300]}
        describe={(seconds) => (seconds % 60 ? `${seconds} s` : describeMinutes(seconds / 60))}
        onChange={(truceSeconds) => change({ truceSeconds })}
      />
      <NumberSelect
        label="Time limit"
        value={setup.timeLimitMinutes}
        offered={[0, 5, 10, 15, 20, 30]}
        describe={describeMinutes}
        onChange={(timeLimitMinutes) => change({ timeLimitMinutes })}
      />
      {incomeLabels.map((label, fort) => (
        <NumberSelect
          label={label}
          value={setup.incomePercents[fort]}
          offered={[50, 75, 100, 125, 150, 200]}
          describe={(percent) => `${percent}%`}
          onChange={(percent) => change({ incomePercents: fort === 0 ? [percent, right] : [left, percent] })}
        />
      ))}
    </fieldset>
  );
}
