import { useEffect, useState } from 'preact/hooks';
import { fetchConfig } from '../loading';
import { CONNECT_FAILURES, NO_WEBRTC_BUT_RELAY } from '../notice';

/** Tells a browser that has no WebRTC what that means on this site. */
export function WebRtcNote() {
  const [words, setWords] = useState<string>();
  useEffect(() => {
    if (globalThis.RTCPeerConnection) return;
    // Whatever the player does next will say that the server is silent.
    fetchConfig().then(
      ({ relayUrl }) => setWords(relayUrl ? NO_WEBRTC_BUT_RELAY : CONNECT_FAILURES['no-webrtc']),
      () => {},
    );
  }, []);
  return words ? (
    <p role="note" class="note">
      {words}
    </p>
  ) : null;
}
