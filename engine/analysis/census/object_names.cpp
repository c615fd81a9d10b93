#include "analysis/census/object_names.hpp"

namespace life::census {
namespace {

// A line for each object: its apgcode, a space, and its name, as on LifeWiki. Those that soups
// leave most often come first, because the search is from the top.
constexpr std::string_view kNames = R"(
xs4_33 block
xp2_7 blinker
xs6_696 beehive
xq4_153 glider
xs7_2596 loaf
xs5_253 boat
xs6_356 ship
xs4_252 tub
xs8_6996 pond
xs7_25ac long boat
xp2_7e toad
xs12_g8o653z11 ship-tie
xp2_318c beacon
xs6_25a4 barge
xs14_g88m952z121 half-bakery
xs8_69ic mango
xs7_178c eater 1
xq4_6frc lightweight spaceship
xs8_25ak8 long barge
xs6_39c aircraft carrier
xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 pulsar
xs14_69bqic paperclip
xq4_27dee6 middleweight spaceship
xs8_35ac long ship
xs9_31ego integral sign
xs8_3pm shillelagh
xs10_g8o652z01 boat-tie
xs6_bd snake
xs14_g88b96z123 big S
xs16_g88m996z1221 bi-pond
xs9_178ko trans-boat with tail
xs11_g8o652z11 boat tie ship
xs9_4aar hat
xs10_35ako very long ship
xq4_27deee6 heavyweight spaceship
xs9_25ako very long boat
xs8_178k8 tub with tail
xs12_raar mirrored table
xs18_rhe0ehr dead spark coil
xs8_312ko canoe
xs16_j1u0696z11 beehive on dock
xs14_6970796 cis-mirrored bun
xs15_354cgc453 moose antlers
xs10_32qr block on table
xs14_j1u066z11 block on dock
xs16_69egmiczx1 scorpion
xs10_178kk8 beehive with tail
xs17_2ege1ege2 twin hat
xs10_69ar loop
xs7_3lo long snake
xs14_69bo8a6 fourteener
xp15_4r4z4r4 pentadecathlon
xs14_39e0e93 cis-mirrored bookend
xs9_178kc cis-boat with tail
xs14_6is079c cis-rotated bookend
xs11_g0s453z11 elevener
xs20_3lkkl3z32w23 mirrored dock
xs12_330f96 block on cap
xs11_ggm952z1 trans-loaf with tail
xs10_358gkc cis-shillelagh
xs14_69e0eic trans-mirrored bun
xp2_2a54 clock
xs12_330fho trans-block on long bookend
xs12_3hu066 cis-block on long bookend
xs13_4a960ui cis-loaf on table
xs9_312453 long shillelagh
xs10_3215ac boat with long tail
xs14_g8o0e96z121 trans-rotated bun
xs14_39e0e96 cis-bookend and bun
xs14_39e0eic trans-bookend and bun
xs13_g88m96z121 beehive at loaf
xs12_6960ui beehive on table
xs15_j1u06a4z11 cis-boat on dock
xs11_2530f9 cis-boat on table
xs10_0drz32 broken snake
xs12_178br block on cover
xs12_178c453 eater head siamese eater tail
xs16_69bob96 symmetric scorpion
xs15_259e0eic trans-bun and wing
xs8_32qk hook with tail
xs8_31248c very long snake
xs10_g8ka52z01 very long barge
xs9_g0g853z11 long canoe
xs10_3542ac long integral
xs9_25a84c tub with long tail
xs10_ggka52z1 trans-barge with tail
xs11_178kic cis-loaf with tail
xs10_1784ko claw with tail
xs10_g0s252z11 tub with nine
xs11_69lic loaf siamese loaf
xs11_178jd eleven loop
xs12_2egm93 snorkel loop
xs12_4alla4 honeycomb
xs15_3lkm96z01 bee hat
xs20_178kai3z311w32 spiral
xp2_rhewehr spark coil
xp2_31ago bipole
xp2_0g0k053z32 quadpole
xp2_g8gid1e8z1226 great on-off
xp2_31egge13 test tube baby
xp3_695qc8zx33 jam
xp3_4hh186z07 caterer
xp4_37bkic mold
xp4_ssj3744zw3 mazing
xp5_idiidiz01w1 octagon 2
xp5_3pmwmp3zx11 fumarole
xp6_ccb7w66z066 unix
xp8_gk2gb3z11 figure eight
xp8_g3jgz1ut blocker
xp8_4b23021eaz57840c4d2 Kok's galaxy
xp14_j9d0d9j tumbler
xp30_w33z8kqrqk8zzzw33 queen bee shuttle
xp30_w33z8kqrqk8zzzx33 trans-queen bee shuttle
xp46_033y133zzzckgsxsgkczz0cc twin bees shuttle
xq4_027deee6z4eqscc6 sidecar
xq16_gcbgzvgg826frc Coe ship
xq12_fh1i0i1hfzw8sms8zxfjf Schick engine
)";

}  // namespace

std::string_view nameOfObject(std::string_view apgcode) {
  for (size_t start = kNames.find(apgcode); start != std::string_view::npos;
       start = kNames.find(apgcode, start + 1)) {
    const std::string_view rest = kNames.substr(start + apgcode.size());
    if (kNames[start - 1] == '\n' && rest.front() == ' ')
      return rest.substr(1, rest.find('\n') - 1);
  }
  return {};
}

}  // namespace life::census
