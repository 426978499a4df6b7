export function DerbyCup() {
  return (
    <svg class="derby-cup" viewBox="-32 -4 64 76" aria-hidden="true">
      <path class="ears" d="M-17 18h-11q-1 19 16 22M17 18h11q1 19-16 22" />
      <path class="ribbon" d="M-27 24l-3 24 5-3 3 4-1-17zM27 24l3 24-5-3-3 4 1-17z" />
      <path d="M-19 12H19q1 26-15 33v8l8 6H-12l8-6v-8q-16-7-15-33z" />
      <path d="M-20 12q6-7 20-7t20 7z" />
      <circle cy="2" r="3.5" />
      <path class="shine" d="M-13 18q0 12 5 18" />
      <path
        class="star"
        d="M1 19l2.6 5.4 5.9.8-4.3 4.1 1.1 5.9L1 32.4l-5.3 2.8 1.1-5.9-4.3-4.1 5.9-.8z"
      />
      <rect class="plinth" x="-17" y="59" width="34" height="11" rx="2.5" />
      <rect x="-8" y="62.5" width="16" height="4" rx="1" stroke="none" />
    </svg>
  );
}
