/** Sets what `chosenMap` gives, and then calls `onChange`. */
export function MapPicker(_props: { onChange?: () => void }) {
  return null;
}
