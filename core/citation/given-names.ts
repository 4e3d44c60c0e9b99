/** Common given names, as evidence that some capitalised words are a person. Those that are also everyday words are left out. */
const GIVEN_NAMES = new Set(
  `aaron abby abdul abigail achim adam adrian adriana agnes ahmad ahmed aidan aisha alan albert alberto alejandra
  alejandro alessandro alex alexa alexander alexandra alexandre alexis alfred ali alice alicia alina alison allison
  alyssa amanda amber amelia amelie amir amit amy ana anastasia anders andre andré andrea andreas andrei andres andrés
  andrew andrzej andy anette angela angelika anika anita anja anke ann anna anne anneli annette annie annika anthony
  antje antoine anton antonia antonio anu ariel armin arne arnold arthur ashley astrid audrey axel barbara barry bastian
  beate beatriz becky ben benedikt benjamin bernard bernd bernhard beth bethany bettina betty bianca birgit björn blake
  bob boris brad bradley brandon brenda brendan brett brian brigitte britta brittany brooke bruce bruno bryan caitlin
  caleb cameron camila camille cara carina carl carla carlo carlos carly carmen carol carolin carolina caroline carolyn
  carrie carsten casey cassandra catherine cathy cecilia chad charles charlie charlotte chelsea cheryl chiara chloe chris
  christa christian christiane christina christine christoph christophe christopher cindy claire clara clare claude
  claudia claus clemens cody colin colleen connor corey corinna cornelia courtney craig cristina curtis cynthia dagmar
  dale damian dan dana daniel daniela danielle danny darren dave david deborah debra deepak denis denise dennis derek
  devin diana diane diego dieter dietmar dirk dmitry dominic dominik dominique donald donna doris doug douglas dustin
  dylan eberhard ed eduardo edward elaine eleanor elena eli elias elisa elisabeth elise elizabeth elke ella ellen ellie
  emilia emily emma emmanuel enrique eric erica erich erik erika erin ernst esther ethan eugene eva evan evelyn fabian
  fabio fatima federico felipe felix fernando fiona florence florian frances francesca francesco francis francisco
  françois frank franz franziska fred frederik friedrich fritz gabi gabriel gabriela gabriele gail gareth gary gavin geoff
  georg george gerald gerd gerhard gina giovanni giulia giuseppe glen glenn gloria gordon graham greg gregor gregory
  guido guillaume guillermo günter gustavo hailey hanna hannah hannes hans harald harry hassan heather hector heidi heike
  heiko heinrich heinz helen helena helene helga helmut hendrik henning henri henrik henry herbert hermann holger holly
  horst howard hugh hugo ian ignacio igor indrek ines inga ingo ingrid irene irina iris isaac isabel isabella isabelle
  ivan jaak jaan jaanus jack jackie jacob jacqueline jacques jaime jake jakob james jamie jan jana jane janet janice
  janina janine jared jasmin jasmine jason javier jay jean jeff jeffrey jen jenna jennifer jenny jens jeremy jerry jess
  jesse jessica jessie jill jim jimmy joachim joan joana joanna joanne joão jochen joe joel johan johann johanna johannes
  john jon jonas jonathan jordan jörg jorge jörn jose josé josef joseph josh joshua joyce juan judith judy juhan julia
  julian juliana juliane julie julien julio julius jürgen jüri justin jutta kadri kai kaitlin kaja kara karen karin karina
  karl karsten kate katharina katherine kathleen kathrin kathryn kathy katie katja katrin katy kayla keith kelly kelsey
  ken kenneth kerry kerstin kevin kim kimberly kirsten klaus konrad konstantin krista kristen kristi kristian kristin
  kristina kristjan kurt kyle lara larry lars laura laurel lauren laurent lauri laurie lawrence lea leah lee lena leo leon
  leonardo leonie leslie liam liis liisa lily linda lindsay lindsey lisa liz lizzie logan lorena lorenzo lori louis louisa
  louise luca lucas lucia lucy luis luisa lukas luke lutz lydia lynn maarja madeleine madeline madis madison magdalena
  maggie maik maike maja malte mandy manfred manuel manuela marc marcel marco marcos marcus mareike maren margaret margit
  margus mari maria maría marian mariana marianne marie marina mario marion marisa marissa marius mark marko markus
  marlene mart marta martha martin martina marvin mary mathias mathieu matt matteo matthew matthias maureen max
  maximilian maya meelis meg megan meghan mehmet melanie melissa meredith merike mia michael michaela michal michel
  michele michelle miguel mihkel mike mikhail miranda miriam mirko mitchell mohamed mohammad mohammed molly monica monika
  morgan moritz muhammad mustafa nadia nadine nadja nancy naomi natalia natalie natasha nate nathalie nathan neha neil
  nicholas nick nico nicola nicolas nicole nigel niklas niko nikolai nils nina noah nora norbert olaf olga oliver olivia
  olivier omar oscar otto pablo paige pamela paola paolo pascal patricia patrick paul paula paulo pavel pedro peeter pete
  peter petra phil philip philipp philippe phillip pia pierre piotr piret priit priya rachael rachel rafael rahul rainer
  raj ralf ralph ramona randy raphael raquel raul ravi raymond rebecca regina rein reinhard renate rene rené renee ricardo
  richard rick rita rob robert roberto robin robyn rodrigo roger roland rolf roman ron ronald rosa ross roy ruben rüdiger
  rudolf russell ruth ryan sabine sabrina sally sam samantha samuel sandra sanjay santiago sara sarah sascha scott sean
  sebastian sébastien sergei sergey sergio seth shane shannon sharon shawn sheila shelby siim silke silvia simon simona
  simone sofia sonia sonja sophia sophie sören spencer stacey stacy stefan stefanie stefano steffen stella stephan
  stéphane stephanie stephen steve steven stuart sue susan susana susanne suzanne sven svenja sylvia tamara tanel tanja
  tanya tara tarmo tatiana taylor ted teresa terry tessa theo theresa thierry thomas thorsten tiffany tiina tiit tim timo
  timothy tina tobias toby todd tom tomas tomasz tommy toni tõnu tony toomas torsten tracy travis trevor triin tristan
  tyler udo ülle ulrich ulrike urmas ursula uta ute uwe valentina valerie vanessa vera verena veronica veronika victor
  victoria vijay viktor vincent virginia vladimir volker walter wayne wei wendy werner whitney wilhelm william wolfgang
  xavier yasmin yvonne zach zachary zoe
  александр алексей анастасия андрей анна антон виктор владимир дмитрий евгений екатерина елена иван игорь ирина максим
  мария михаил наталья николай олег ольга павел светлана сергей татьяна юлия юрий`.split(/\s+/),
);

export const isGivenName = (word: string) => GIVEN_NAMES.has(word.toLowerCase());

/** Whether the first word of a name is a common given name. */
export function opensWithGivenName(name: string): boolean {
  let end = 0;
  while (end < name.length && end < 14 && name[end] !== " " && name[end] !== "-") end++;
  return isGivenName(name.slice(0, end));
}
