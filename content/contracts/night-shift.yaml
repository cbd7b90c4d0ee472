pitch: A shelter was sealed with the night shift inside.
objective: breach
subject: the shelter door
brief: >
  When {enemy} took {place}, the night shift ran for the shelter and shut the door. An officer with a tidy
  mind then had it welded. That was six days ago, and the air plant is rated for seven. "They knock on a pipe
  every hour, so we know they're there," says {contact}. "At first they did tunes." The cutting charge needs
  time to burn, and the garrison will see it from everywhere.
won: >
  The door falls outward and the smell comes after it. The foreman counts all sixty-two of them out by name
  before she will leave. Then she asks who she should see about the overtime.
lost: >
  The scar on the door is a hand deep when you pull back. {contact} keeps a microphone on the pipe for two
  more days, and will not let anybody else take a turn at the headphones.
