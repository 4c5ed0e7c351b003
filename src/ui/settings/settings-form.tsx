import { useState } from 'preact/hooks';
import { changeSettings, settings, type SettingValues } from '../../scenes/settings';
import { forgetSeenTips } from '../coach/seen';
import { AlertMessage } from '../widgets/alert';
import { Checkbox } from '../widgets/checkbox';
import { KeyBindingList } from './key-list';
import './settings.css';

const OPTIONS: { [Name in 'motion' | 'scrolling']: Record<SettingValues[Name], string> } = {
  motion: { system: 'As the system has it', reduced: 'Reduced', full: 'Full' },
  scrolling: { automatic: 'To suit the device', zooms: 'Always zooms', pans: 'Always pans' },
};

/** The controls for the settings. Every change takes effect at once. */
export function SettingsForm() {
  return (
    <div class="settings">
      {settings.trouble && <AlertMessage text={settings.trouble} />}
      <div class="choices">
        <label>
          <span>Volume</span>
          <input
            type="range"
            min={0}
            max={100}
            step={5}
            value={Math.round(settings.volume * 100)}
            onInput={({ currentTarget }) => changeSettings({ volume: currentTarget.valueAsNumber / 100 })}
          />
        </label>
        <div>
          <Checkbox
            label="Mute"
            isOn={settings.isMuted}
            onChange={(isMuted) => changeSettings({ isMuted })}
          />
          <Checkbox
            label="Show tips"
            isOn={settings.showsTips}
            onChange={(showsTips) => changeSettings({ showsTips })}
          />
        </div>
        <RepeatTips />
        <Select name="motion" label="Motion" />
        <Select name="scrolling" label="Scrolling" />
      </div>
      <KeyBindingList />
    </div>
  );
}

function RepeatTips() {
  const [isDone, setDone] = useState(false);
  const repeat = () => {
    forgetSeenTips();
    changeSettings({ showsTips: true });
    setDone(true);
  };
  return (
    <button onClick={repeat} aria-live="polite">
      {isDone ? 'Tips will repeat' : 'Repeat the tips'}
    </button>
  );
}

function Select({ name, label }: { name: keyof typeof OPTIONS; label: string }) {
  return (
    <label>
      <span>{label}</span>
      <select
        value={settings[name]}
        onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.value })}
      >
        {Object.entries(OPTIONS[name]).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
